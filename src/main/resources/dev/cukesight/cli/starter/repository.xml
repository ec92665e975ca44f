<repository>
  <id>cukesight</id>
  <url>${project.baseUri}@{folder}</url>
</repository>
