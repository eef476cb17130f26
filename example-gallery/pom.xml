<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.gametoolbox</groupId>
    <artifactId>game-toolbox</artifactId>
    <version>0.3.0</version>
  </parent>

  <artifactId>example-gallery</artifactId>
  <name>example-gallery</name>
  <description>Small games to read and copy.</description>

  <properties>
    <exec.skip>true</exec.skip>
    <game.package>none</game.package>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.gametoolbox</groupId>
      <artifactId>toolbox-grid</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.gametoolbox</groupId>
      <artifactId>toolbox-ai</artifactId>
    </dependency>
  </dependencies>

  <!-- A profile names a game's package, and its Main then runs. -->
  <build>
    <plugins>
      <plugin>
        <groupId>org.codehaus.mojo</groupId>
        <artifactId>exec-maven-plugin</artifactId>
        <executions>
          <execution>
            <phase>process-classes</phase>
            <goals>
              <goal>java</goal>
            </goals>
            <configuration>
              <mainClass>io.github.gametoolbox.gallery.${game.package}.Main</mainClass>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>play-reversi</id>
      <properties>
        <exec.skip>false</exec.skip>
        <game.package>reversi</game.package>
      </properties>
    </profile>
    <profile>
      <id>play-gomoku</id>
      <properties>
        <exec.skip>false</exec.skip>
        <game.package>gomoku</game.package>
      </properties>
    </profile>
    <profile>
      <id>play-checkers</id>
      <properties>
        <exec.skip>false</exec.skip>
        <game.package>checkers</game.package>
      </properties>
    </profile>
    <profile>
      <id>play-hex</id>
      <properties>
        <exec.skip>false</exec.skip>
        <game.package>hex</game.package>
      </properties>
    </profile>
    <profile>
      <id>play-pig</id>
      <properties>
        <exec.skip>false</exec.skip>
        <game.package>pig</game.package>
      </properties>
    </profile>
    <profile>
      <id>play-sokoban</id>
      <properties>
        <exec.skip>false</exec.skip>
        <game.package>sokoban</game.package>
      </properties>
    </profile>
    <profile>
      <id>play-2048</id>
      <properties>
        <exec.skip>false</exec.skip>
        <game.package>twenty48</game.package>
      </properties>
    </profile>
    <profile>
      <id>play-cards</id>
      <properties>
        <exec.skip>false</exec.skip>
        <game.package>cards</game.package>
      </properties>
    </profile>
    <profile>
      <id>play-window</id>
      <properties>
        <exec.skip>false</exec.skip>
        <game.package>window</game.package>
      </properties>
    </profile>
  </profiles>
</project>
