<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd"
         child.project.url.inherit.append.path="false">
  <modelVersion>4.0.0</modelVersion>

  <groupId>io.github.gametoolbox</groupId>
  <artifactId>game-toolbox</artifactId>
  <version>0.4.0</version>
  <packaging>pom</packaging>

  <name>Game Toolbox</name>
  <description>A grid and a game-playing engine for board games on the JVM.</description>

  <licenses>
    <license>
      <name>Apache-2.0</name>
      <url>https://www.apache.org/licenses/LICENSE-2.0.txt</url>
    </license>
  </licenses>

  <!-- The owner supplies these when releasing: see docs/releasing.md. Only a release publishes them. -->
  <url>${release.url}</url>
  <scm child.scm.url.inherit.append.path="false" child.scm.connection.inherit.append.path="false">
    <url>${release.scm.url}</url>
    <connection>${release.scm.connection}</connection>
  </scm>
  <developers>
    <developer>
      <name>${release.developer.name}</name>
      <email>${release.developer.email}</email>
    </developer>
  </developers>

  <modules>
    <module>toolbox-grid</module>
    <module>toolbox-ai</module>
    <module>toolbox-learn</module>
    <module>example-tictactoe</module>
    <module>example-connect-four</module>
    <module>toolbox-web</module>
    <module>example-gallery</module>
    <module>example-web</module>
    <module>doc-tests</module>
  </modules>

  <properties>
    <maven.compiler.release>17</maven.compiler.release>
    <project.build.sourceEncoding>UTF-8</project.build.sourceEncoding>
    <project.build.outputTimestamp>2026-12-25T00:00:00Z</project.build.outputTimestamp>
    <errorprone.options>-Xplugin:ErrorProne -XepDisableWarningsInGeneratedCode</errorprone.options>
  </properties>

  <dependencyManagement>
    <dependencies>
      <dependency>
        <groupId>org.junit</groupId>
        <artifactId>junit-bom</artifactId>
        <version>5.14.5</version>
        <type>pom</type>
        <scope>import</scope>
      </dependency>
      <dependency>
        <groupId>io.github.gametoolbox</groupId>
        <artifactId>toolbox-grid</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.gametoolbox</groupId>
        <artifactId>toolbox-ai</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.gametoolbox</groupId>
        <artifactId>toolbox-learn</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>io.github.gametoolbox</groupId>
        <artifactId>toolbox-web</artifactId>
        <version>${project.version}</version>
      </dependency>
      <dependency>
        <groupId>info.picocli</groupId>
        <artifactId>picocli</artifactId>
        <version>4.7.7</version>
      </dependency>
      <dependency>
        <groupId>commons-io</groupId>
        <artifactId>commons-io</artifactId>
        <version>2.22.0</version>
      </dependency>
    </dependencies>
  </dependencyManagement>

  <dependencies>
    <dependency>
      <groupId>org.jspecify</groupId>
      <artifactId>jspecify</artifactId>
      <version>1.0.1</version>
      <scope>provided</scope>
    </dependency>
    <dependency>
      <groupId>org.junit.jupiter</groupId>
      <artifactId>junit-jupiter</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>net.jqwik</groupId>
      <artifactId>jqwik</artifactId>
      <version>1.9.3</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.assertj</groupId>
      <artifactId>assertj-core</artifactId>
      <version>3.27.7</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-clean-plugin</artifactId>
          <version>3.5.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-resources-plugin</artifactId>
          <version>3.3.1</version>
        </plugin>
        <plugin>
          <artifactId>maven-compiler-plugin</artifactId>
          <version>3.14.0</version>
        </plugin>
        <plugin>
          <artifactId>maven-surefire-plugin</artifactId>
          <version>3.5.3</version>
          <configuration>
            <!-- Most tests end before the optimising compiler would pay, so the cores go to two plain JVMs instead. -->
            <forkCount>2</forkCount>
            <argLine>-XX:+UseSerialGC -XX:TieredStopAtLevel=1</argLine>
            <properties>
              <configurationParameters>
                jqwik.database =
                jqwik.reporting.onlyfailures = true
                jqwik.seeds.whenfixed = ALLOW
              </configurationParameters>
            </properties>
          </configuration>
        </plugin>
        <plugin>
          <artifactId>maven-jar-plugin</artifactId>
          <version>3.4.2</version>
        </plugin>
        <plugin>
          <artifactId>maven-install-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <plugin>
          <artifactId>maven-deploy-plugin</artifactId>
          <version>3.1.4</version>
        </plugin>
        <!-- A library's POM is installed and published with no parent and no test dependencies. Maven 4 would put a
             POM of its own in its place, which needs the parent, so .mvn/maven.config turns that off. -->
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>flatten-maven-plugin</artifactId>
          <version>1.7.3</version>
          <configuration>
            <outputDirectory>${project.build.directory}</outputDirectory>
            <pomElements>
              <name/>
              <description/>
            </pomElements>
          </configuration>
          <executions>
            <execution>
              <phase>prepare-package</phase>
              <goals>
                <goal>flatten</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
        <!-- The libraries call only what Android has at API 26, or what its compiler fills in. Their lint binds this. -->
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>animal-sniffer-maven-plugin</artifactId>
          <version>1.24</version>
          <configuration>
            <signature>
              <groupId>com.toasttab.android</groupId>
              <artifactId>gummy-bears-api-26</artifactId>
              <version>0.15.0</version>
            </signature>
            <ignores>
              <!-- Android's compiler turns records into plain classes. This leaves their own code checked. -->
              <ignore>java.lang.Record</ignore>
            </ignores>
          </configuration>
          <executions>
            <execution>
              <phase>process-classes</phase>
              <goals>
                <goal>check</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-source-plugin</artifactId>
          <version>3.3.1</version>
          <executions>
            <execution>
              <goals>
                <goal>jar-no-fork</goal>
              </goals>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <version>3.11.2</version>
          <configuration>
            <doclint>all</doclint>
            <failOnWarnings>true</failOnWarnings>
            <quiet>true</quiet>
            <detectJavaApiLink>false</detectJavaApiLink>
            <detectOfflineLinks>false</detectOfflineLinks>
            <bottom>Licensed under Apache-2.0.</bottom>
          </configuration>
        </plugin>
        <!-- An example sets main.class and runnable.jar, and gets a jar with everything in it. -->
        <plugin>
          <artifactId>maven-shade-plugin</artifactId>
          <version>3.6.1</version>
          <executions>
            <execution>
              <goals>
                <goal>shade</goal>
              </goals>
              <configuration>
                <createDependencyReducedPom>false</createDependencyReducedPom>
                <outputFile>${project.build.directory}/${runnable.jar}</outputFile>
                <filters>
                  <filter>
                    <artifact>*:*</artifact>
                    <excludes>
                      <exclude>**/module-info.class</exclude>
                      <exclude>META-INF/MANIFEST.MF</exclude>
                    </excludes>
                  </filter>
                  <!-- toolbox-ai brings the same file. -->
                  <filter>
                    <artifact>io.github.gametoolbox:toolbox-grid</artifact>
                    <excludes>
                      <exclude>META-INF/LICENSE</exclude>
                    </excludes>
                  </filter>
                </filters>
                <transformers>
                  <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                    <mainClass>${main.class}</mainClass>
                  </transformer>
                </transformers>
              </configuration>
            </execution>
          </executions>
        </plugin>
        <plugin>
          <groupId>org.codehaus.mojo</groupId>
          <artifactId>exec-maven-plugin</artifactId>
          <version>3.5.1</version>
        </plugin>
        <plugin>
          <groupId>com.diffplug.spotless</groupId>
          <artifactId>spotless-maven-plugin</artifactId>
          <version>3.11.0</version>
          <configuration>
            <java>
              <palantirJavaFormat>
                <version>2.103.0</version>
              </palantirJavaFormat>
              <removeUnusedImports/>
            </java>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
  </build>

  <profiles>
    <!-- The example that has a profile of the same name starts its game in this phase. -->
    <profile>
      <id>play</id>
      <build>
        <defaultGoal>process-classes</defaultGoal>
      </build>
    </profile>
    <profile>
      <id>play-connect-four</id>
      <build>
        <defaultGoal>process-classes</defaultGoal>
      </build>
    </profile>
    <profile>
      <id>play-reversi</id>
      <build>
        <defaultGoal>process-classes</defaultGoal>
      </build>
    </profile>
    <profile>
      <id>play-gomoku</id>
      <build>
        <defaultGoal>process-classes</defaultGoal>
      </build>
    </profile>
    <profile>
      <id>play-checkers</id>
      <build>
        <defaultGoal>process-classes</defaultGoal>
      </build>
    </profile>
    <profile>
      <id>play-hex</id>
      <build>
        <defaultGoal>process-classes</defaultGoal>
      </build>
    </profile>
    <profile>
      <id>play-pig</id>
      <build>
        <defaultGoal>process-classes</defaultGoal>
      </build>
    </profile>
    <profile>
      <id>play-sokoban</id>
      <build>
        <defaultGoal>process-classes</defaultGoal>
      </build>
    </profile>
    <profile>
      <id>play-2048</id>
      <build>
        <defaultGoal>process-classes</defaultGoal>
      </build>
    </profile>
    <profile>
      <id>play-cards</id>
      <build>
        <defaultGoal>process-classes</defaultGoal>
      </build>
    </profile>
    <profile>
      <id>play-liars-dice</id>
      <build>
        <defaultGoal>process-classes</defaultGoal>
      </build>
    </profile>
    <profile>
      <id>play-backgammon</id>
      <build>
        <defaultGoal>process-classes</defaultGoal>
      </build>
    </profile>
    <profile>
      <id>train-backgammon</id>
      <build>
        <defaultGoal>process-classes</defaultGoal>
      </build>
    </profile>
    <profile>
      <id>play-breakthrough</id>
      <build>
        <defaultGoal>process-classes</defaultGoal>
      </build>
    </profile>
    <profile>
      <id>train-breakthrough</id>
      <build>
        <defaultGoal>process-classes</defaultGoal>
      </build>
    </profile>
    <profile>
      <id>play-window</id>
      <build>
        <defaultGoal>process-classes</defaultGoal>
      </build>
    </profile>

    <profile>
      <id>benchmarks</id>
      <modules>
        <module>benchmarks</module>
      </modules>
    </profile>

    <!-- The README's install command: jars with the sources and the Javadoc, for an IDE. -->
    <profile>
      <id>documented</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-source-plugin</artifactId>
          </plugin>
          <plugin>
            <artifactId>maven-javadoc-plugin</artifactId>
            <configuration>
              <failOnWarnings>false</failOnWarnings>
            </configuration>
            <executions>
              <execution>
                <goals>
                  <goal>jar</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>

    <!-- A signed bundle for Central, of the modules that bind these plugins: the libraries. -->
    <profile>
      <id>release</id>
      <properties>
        <maven.install.skip>true</maven.install.skip>
        <maven.deploy.skip>true</maven.deploy.skip>
      </properties>
      <build>
        <pluginManagement>
          <plugins>
            <plugin>
              <artifactId>maven-enforcer-plugin</artifactId>
              <version>3.6.2</version>
              <executions>
                <execution>
                  <id>what-the-owner-supplies</id>
                  <goals>
                    <goal>enforce</goal>
                  </goals>
                  <configuration>
                    <rules>
                      <requireProperty>
                        <property>release.url</property>
                        <message>Set -Drelease.url to the project's home page.</message>
                        <regex>https?://\S+</regex>
                        <regexMessage>release.url must be an http or https URL.</regexMessage>
                      </requireProperty>
                      <requireProperty>
                        <property>release.scm.url</property>
                        <message>Set -Drelease.scm.url to the page that shows the source.</message>
                        <regex>https?://\S+</regex>
                        <regexMessage>release.scm.url must be an http or https URL.</regexMessage>
                      </requireProperty>
                      <requireProperty>
                        <property>release.scm.connection</property>
                        <message>Set -Drelease.scm.connection to scm:git: followed by the URL to clone.</message>
                        <regex>scm:git:\S+</regex>
                        <regexMessage>release.scm.connection must be scm:git: followed by a URL.</regexMessage>
                      </requireProperty>
                      <requireProperty>
                        <property>release.developer.name</property>
                        <message>Set -Drelease.developer.name to the developer's name.</message>
                        <regex>.*\S.*</regex>
                        <regexMessage>release.developer.name must be a name.</regexMessage>
                      </requireProperty>
                      <requireProperty>
                        <property>release.developer.email</property>
                        <message>Set -Drelease.developer.email to the developer's email address.</message>
                        <regex>\S+@\S+</regex>
                        <regexMessage>release.developer.email must be an email address.</regexMessage>
                      </requireProperty>
                      <requireProperty>
                        <property>release.namespace</property>
                        <message>Set -Drelease.namespace to the namespace that Central has verified for you.</message>
                        <regex>[\w.-]+</regex>
                        <regexMessage>release.namespace must be a namespace, in the form of a group id.</regexMessage>
                      </requireProperty>
                      <requireProperty>
                        <property>project.groupId</property>
                        <regex>\Q${release.namespace}\E(\..+)?</regex>
                        <regexMessage>The group ${project.groupId} must lie within release.namespace.</regexMessage>
                      </requireProperty>
                      <requireProperty>
                        <property>release.key</property>
                        <message>Set -Drelease.key to the fingerprint of the GPG key that signs.</message>
                        <regex>\p{XDigit}{40,64}</regex>
                        <regexMessage>release.key must be a whole fingerprint, with no spaces.</regexMessage>
                      </requireProperty>
                      <requireProperty>
                        <property>env.CENTRAL_USERNAME</property>
                        <message>Export CENTRAL_USERNAME, the name of your Central user token.</message>
                        <regex>.+</regex>
                        <regexMessage>CENTRAL_USERNAME is empty.</regexMessage>
                      </requireProperty>
                      <requireProperty>
                        <property>env.CENTRAL_PASSWORD</property>
                        <message>Export CENTRAL_PASSWORD, the password of your Central user token.</message>
                        <regex>.+</regex>
                        <regexMessage>CENTRAL_PASSWORD is empty.</regexMessage>
                      </requireProperty>
                      <requireReleaseVersion>
                        <message>A release needs a version without -SNAPSHOT.</message>
                      </requireReleaseVersion>
                    </rules>
                  </configuration>
                </execution>
              </executions>
            </plugin>
            <plugin>
              <groupId>org.codehaus.mojo</groupId>
              <artifactId>flatten-maven-plugin</artifactId>
              <configuration>
                <pomElements>
                  <name/>
                  <description/>
                  <url/>
                  <scm/>
                  <developers/>
                </pomElements>
              </configuration>
            </plugin>
            <plugin>
              <artifactId>maven-javadoc-plugin</artifactId>
              <executions>
                <execution>
                  <goals>
                    <goal>jar</goal>
                  </goals>
                </execution>
              </executions>
            </plugin>
            <plugin>
              <artifactId>maven-gpg-plugin</artifactId>
              <version>3.2.7</version>
              <configuration>
                <keyname>${release.key}</keyname>
              </configuration>
              <executions>
                <execution>
                  <goals>
                    <goal>sign</goal>
                  </goals>
                </execution>
              </executions>
            </plugin>
            <plugin>
              <groupId>org.sonatype.central</groupId>
              <artifactId>central-publishing-maven-plugin</artifactId>
              <version>0.12.0</version>
              <configuration>
                <publishingServerId>central-portal</publishingServerId>
                <deploymentName>${project.groupId} ${project.version}</deploymentName>
                <!-- A release cannot be taken back, so the last step is the owner's, in the portal. -->
                <autoPublish>false</autoPublish>
                <waitUntil>validated</waitUntil>
              </configuration>
              <executions>
                <execution>
                  <phase>deploy</phase>
                  <goals>
                    <goal>publish</goal>
                  </goals>
                </execution>
              </executions>
            </plugin>
          </plugins>
        </pluginManagement>
      </build>
    </profile>

    <!-- Points the release at the mock that release/rehearse starts. -->
    <profile>
      <id>rehearsal</id>
      <build>
        <pluginManagement>
          <plugins>
            <plugin>
              <groupId>org.sonatype.central</groupId>
              <artifactId>central-publishing-maven-plugin</artifactId>
              <configuration>
                <centralBaseUrl>http://127.0.0.1:${rehearsal.port}</centralBaseUrl>
                <centralSnapshotsUrl>http://127.0.0.1:${rehearsal.port}</centralSnapshotsUrl>
              </configuration>
            </plugin>
          </plugins>
        </pluginManagement>
      </build>
    </profile>

    <!-- Mutation testing of a library. Each library's POM binds the plugin and sets the share it must kill. -->
    <profile>
      <id>mutation</id>
      <properties>
        <mutation.classes>io.github.gametoolbox.*</mutation.classes>
        <mutation.threads>1</mutation.threads>
      </properties>
      <build>
        <defaultGoal>process-test-classes</defaultGoal>
        <pluginManagement>
          <plugins>
            <plugin>
              <groupId>org.pitest</groupId>
              <artifactId>pitest-maven</artifactId>
              <version>1.30.2</version>
              <dependencies>
                <dependency>
                  <groupId>org.pitest</groupId>
                  <artifactId>pitest-junit5-plugin</artifactId>
                  <version>1.2.3</version>
                </dependency>
              </dependencies>
              <configuration>
                <targetClasses>${mutation.classes}</targetClasses>
                <targetTests>io.github.gametoolbox.*</targetTests>
                <threads>${mutation.threads}</threads>
                <mutationThreshold>${mutation.threshold}</mutationThreshold>
                <timeoutConstant>1500</timeoutConstant>
                <outputFormats>HTML,CSV</outputFormats>
                <jvmArgs>
                  <!-- A JVM lives only until a mutant hangs it, so starting fast counts for most. -->
                  <jvmArg>-XX:TieredStopAtLevel=1</jvmArg>
                  <jvmArg>-XX:+UseSerialGC</jvmArg>
                  <jvmArg>-Xmx2g</jvmArg>
                  <jvmArg>-Djqwik.database=</jvmArg>
                  <jvmArg>-Djqwik.reporting.onlyfailures=true</jvmArg>
                  <!-- The first failing sample kills a mutant; nobody reads a smaller one. -->
                  <jvmArg>-Djqwik.shrinking.default=OFF</jvmArg>
                </jvmArgs>
              </configuration>
              <executions>
                <execution>
                  <phase>process-test-classes</phase>
                  <goals>
                    <goal>mutationCoverage</goal>
                  </goals>
                </execution>
              </executions>
            </plugin>
          </plugins>
        </pluginManagement>
      </build>
    </profile>

    <!-- Formatting and Error Prone on all code, NullAway on the main source. A warning fails the build. -->
    <profile>
      <id>lint</id>
      <properties>
        <maven.compiler.failOnWarning>true</maven.compiler.failOnWarning>
      </properties>
      <build>
        <plugins>
          <plugin>
            <groupId>com.diffplug.spotless</groupId>
            <artifactId>spotless-maven-plugin</artifactId>
            <executions>
              <execution>
                <phase>validate</phase>
                <goals>
                  <goal>check</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
          <plugin>
            <artifactId>maven-compiler-plugin</artifactId>
            <configuration>
              <compilerArgs>
                <arg>-Xlint:all,-exports,-processing</arg>
                <arg>-XDcompilePolicy=simple</arg>
                <arg>--should-stop=ifError=FLOW</arg>
              </compilerArgs>
              <annotationProcessorPaths combine.children="append">
                <path>
                  <groupId>com.google.errorprone</groupId>
                  <artifactId>error_prone_core</artifactId>
                  <version>2.42.0</version>
                </path>
                <path>
                  <groupId>com.uber.nullaway</groupId>
                  <artifactId>nullaway</artifactId>
                  <version>0.14.4</version>
                </path>
              </annotationProcessorPaths>
            </configuration>
            <executions>
              <execution>
                <id>default-compile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone.options} -Xep:NullAway:ERROR -XepOpt:NullAway:OnlyNullMarked=true</arg>
                  </compilerArgs>
                </configuration>
              </execution>
              <execution>
                <id>default-testCompile</id>
                <configuration>
                  <compilerArgs combine.children="append">
                    <arg>${errorprone.options} -Xep:NullAway:OFF -XepOpt:NullAway:OnlyNullMarked=true</arg>
                  </compilerArgs>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
