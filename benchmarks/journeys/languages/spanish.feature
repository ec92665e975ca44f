# language: es
Característica: La tienda, en español

  Antecedentes:
    Dado que abro "/"

  @should-pass
  Escenario: S01 Iniciar sesión
    Cuando inicio sesión como "shopper@example.com" con la contraseña "terracotta"
    Entonces veo "Sign out"
    Cuando pulso "Sign out"
    Entonces ya no debo ver "shopper@example.com"

  @should-pass
  Escenario: S02 Falta el código postal
    Cuando hago clic en "Add to cart" en la sección "Terracotta Planter"
    Y hago clic en "Cart"
    Y pulso el botón "Go to checkout"
    Y escribo "ines@example.com" en el campo "Email"
    Y hago clic en "Place order"
    Entonces debo ver "Postcode is required"
    Y el campo "Postcode" está vacío
    Pero no debo ver "Thank you for your order"

  @should-pass
  Escenario: S03 El carrito sobrevive a una recarga
    Cuando hago clic en "Add to cart" en la sección "Speckled Mug"
    Y hago clic en "Cart"
    Y recargo la página
    Entonces se muestra el texto "Speckled Mug"
    Y el botón "Go to checkout" está habilitado

  @should-fail
  Escenario: S04 Un artículo que no debería estar
    Cuando hago clic en "Add to cart" en la sección "Boston Fern"
    Y hago clic en "Cart"
    # MUST FAIL: it is in the cart
    Entonces no debería ver "Boston Fern"

  @should-fail @model
  Escenario: S05 El color del aviso
    Cuando hago clic en "Add to cart" en la sección "Speckled Mug"
    # MUST FAIL: it is green
    Entonces aparece un aviso de color rojo
