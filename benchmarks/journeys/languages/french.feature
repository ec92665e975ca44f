# language: fr
Fonctionnalité: La boutique, en français

  Contexte:
    Etant donné que j'ouvre "/"

  @should-pass
  Scénario: F01 Ajouter un article au panier
    Quand je clique sur « Add to cart » dans la section « Speckled Mug »
    Alors je vois « Speckled Mug added to your cart »
    Quand je clique sur « Cart »
    Alors l'adresse de la page contient "cart"
    Et je ne vois pas "Your cart is empty"

  @should-pass
  Scénario: F02 Passer une commande
    Quand je clique sur "Add to cart" dans la section "Boston Fern"
    Et je clique sur "Cart"
    Et j'appuie sur le bouton "Go to checkout"
    Et je saisis "claire@example.com" dans le champ "Email"
    Et je remplis le champ "Street" avec "4 rue des Lilas"
    Et je tape "Lyon" dans "City"
    Et je saisis "69001" dans le champ "Postcode"
    Alors le champ "City" contient "Lyon"
    Et je clique sur "Place order"
    Et le message "Thank you for your order" s'affiche

  @should-pass
  Scénario: F03 Vider le panier
    Quand je mets l'article "Watering Can" dans mon panier
    Et je clique sur "Cart"
    Alors je devrais voir "Go to checkout"
    Quand je retire cet article du panier
    Alors je devrais voir "Your cart is empty"

  @should-fail
  Scénario: F04 Un mauvais mot de passe
    Quand je clique sur "Sign in"
    Et je saisis "shopper@example.com" dans le champ "Email"
    Et je saisis "porcelain" dans le champ "Password"
    Et j'appuie sur la touche Entrée
    # MUST FAIL: the password is wrong
    Alors je devrais voir "Sign out"

  @should-pass @model
  Scénario: F05 La confirmation se remarque
    Quand je clique sur "Add to cart" dans la section "Speckled Mug"
    Alors un message vert apparaît en haut à droite
