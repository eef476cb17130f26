<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>io.github.gametoolbox</groupId>
    <artifactId>game-toolbox</artifactId>
    <version>0.4.0</version>
  </parent>

  <artifactId>benchmarks</artifactId>
  <name>benchmarks</name>
  <description>Measures every figure in the docs.</description>

  <properties>
    <main.class>io.github.gametoolbox.benchmarks.Main</main.class>
    <runnable.jar>benchmarks.jar</runnable.jar>
    <jmh.version>1.37</jmh.version>
    <errorprone.options>-Xplugin:ErrorProne -XepExcludedPaths:.*/generated-sources/.*</errorprone.options>
    <maven.deploy.skip>true</maven.deploy.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>io.github.gametoolbox</groupId>
      <artifactId>example-gallery</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.gametoolbox</groupId>
      <artifactId>example-tictactoe</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.gametoolbox</groupId>
      <artifactId>example-connect-four</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.gametoolbox</groupId>
      <artifactId>toolbox-web</artifactId>
    </dependency>
    <dependency>
      <groupId>commons-io</groupId>
      <artifactId>commons-io</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmh</groupId>
      <artifactId>jmh-core</artifactId>
      <version>${jmh.version}</version>
    </dependency>
    <dependency>
      <groupId>com.fathzer</groupId>
      <artifactId>games-core</artifactId>
      <version>0.0.1</version>
    </dependency>
    <dependency>
      <groupId>fr.avianey</groupId>
      <artifactId>minimax4j</artifactId>
      <version>1.0.0</version>
    </dependency>
    <dependency>
      <groupId>com.googlecode.aima-java</groupId>
      <artifactId>aima-core</artifactId>
      <version>3.0.0</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx-ai</artifactId>
      <version>1.8.2</version>
    </dependency>
    <dependency>
      <groupId>com.badlogicgames.gdx</groupId>
      <artifactId>gdx</artifactId>
      <version>1.13.1</version>
    </dependency>
    <dependency>
      <groupId>com.squidpony</groupId>
      <artifactId>squidlib-util</artifactId>
      <version>3.0.6</version>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-compiler-plugin</artifactId>
        <configuration>
          <annotationProcessorPaths combine.children="append">
            <path>
              <groupId>org.openjdk.jmh</groupId>
              <artifactId>jmh-generator-annprocess</artifactId>
              <version>${jmh.version}</version>
            </path>
          </annotationProcessorPaths>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <configuration>
              <transformers combine.children="append">
                <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
