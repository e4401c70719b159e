<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.tfbuild.Assistant</id>
  <name>TF Build Assistant</name>
  <summary>Build TensorFlow for your hardware, and prove that it works</summary>
  <summary xml:lang="pt-BR">Compile o TensorFlow para o seu hardware e comprove que ele funciona</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Builds AMD's zentf plug-in, TensorFlow Lite, or TensorFlow for NVIDIA GPUs, IBM Power9 or any processor, on this machine or on a
      server. It refuses a doomed build in seconds, explains failures, verifies the result and writes a report.
    </p>
  </description>
  <launchable type="desktop-id">org.tfbuild.Assistant.desktop</launchable>
  <provides>
    <binary>tfbuild-gui</binary>
  </provides>
  <content_rating type="oars-1.1"/>
</component>
