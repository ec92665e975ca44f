<dependency>
  <groupId>dev.cukesight</groupId>
  <artifactId>cukesight</artifactId>
  <version>@{version}</version>
  <scope>test</scope>
</dependency>
