package team;

import org.springframework.boot.SpringBootConfiguration;

@SpringBootConfiguration
public class Catalogue {
  public String bestseller() {
    return "Speckled Mug";
  }
}
