<?xml version="1.0" encoding="UTF-8"?>
<!-- Hands the Central user token from the environment to the release, so that it is never stored. -->
<settings xmlns="http://maven.apache.org/SETTINGS/1.2.0">
  <servers>
    <server>
      <id>central-portal</id>
      <username>${env.CENTRAL_USERNAME}</username>
      <password>${env.CENTRAL_PASSWORD}</password>
    </server>
  </servers>
</settings>
