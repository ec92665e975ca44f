package team;

import static org.junit.jupiter.api.Assertions.assertEquals;

import org.junit.jupiter.api.Test;

class CatalogueTest {
  @Test
  void theBestsellerIsTheMug() {
    assertEquals("Speckled Mug", new Catalogue().bestseller());
  }
}
