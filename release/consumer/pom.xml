<?xml version="1.0" encoding="UTF-8"?>
<!-- A user's project, outside the reactor. release/try-consumer sets toolbox.version and fills ../deployed. -->
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <groupId>consumer</groupId>
  <artifactId>consumer</artifactId>
  <version>1</version>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
  </properties>

  <repositories>
    <repository>
      <id>toolbox</id>
      <url>file://${project.basedir}/../deployed</url>
    </repository>
  </repositories>

  <dependencies>
    <dependency>
      <groupId>io.github.gametoolbox</groupId>
      <artifactId>toolbox-grid</artifactId>
      <version>${toolbox.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.gametoolbox</groupId>
      <artifactId>toolbox-ai</artifactId>
      <version>${toolbox.version}</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-resources-plugin</artifactId>
        <version>3.3.1</version>
      </plugin>
      <!-- The libraries must not cause a warning in a strict build. -->
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <version>3.14.0</version>
        <configuration>
          <failOnWarning>true</failOnWarning>
          <compilerArgs>
            <arg>-Xlint:all</arg>
          </compilerArgs>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-dependency-plugin</artifactId>
        <version>3.8.1</version>
        <executions>
          <execution>
            <goals>
              <goal>build-classpath</goal>
            </goals>
            <configuration>
              <outputFile>${project.build.directory}/dependencies.txt</outputFile>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <profile>
      <id>learn</id>
      <dependencies>
        <dependency>
          <groupId>io.github.gametoolbox</groupId>
          <artifactId>toolbox-learn</artifactId>
          <version>${toolbox.version}</version>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
