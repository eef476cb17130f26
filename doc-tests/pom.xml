<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.gametoolbox</groupId>
    <artifactId>game-toolbox</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>doc-tests</artifactId>
  <name>doc-tests</name>
  <description>Compiles and runs the Java in the README and the docs, opens the saves of each release, and holds the libraries to their architecture.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.gametoolbox</groupId>
      <artifactId>example-tictactoe</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.github.gametoolbox</groupId>
      <artifactId>example-connect-four</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.github.gametoolbox</groupId>
      <artifactId>example-gallery</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.github.gametoolbox</groupId>
      <artifactId>toolbox-grid</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.github.gametoolbox</groupId>
      <artifactId>toolbox-ai</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>io.github.gametoolbox</groupId>
      <artifactId>toolbox-learn</artifactId>
      <scope>test</scope>
    </dependency>
    <!-- The docs only describe pages here. No test of this module compiles one. -->
    <dependency>
      <groupId>io.github.gametoolbox</groupId>
      <artifactId>toolbox-web</artifactId>
      <scope>test</scope>
      <exclusions>
        <exclusion>
          <groupId>org.teavm</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>com.tngtech.archunit</groupId>
      <artifactId>archunit</artifactId>
      <version>1.4.1</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-databind</artifactId>
      <version>2.22.4</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.17</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
