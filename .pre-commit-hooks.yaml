# Hooks for https://pre-commit.com. They run this checkout's launcher, which needs Java and Maven.
- id: ogx-check
  name: ogx check
  description: Finds mistakes in Ogre's meshes, skeletons, scripts and their references.
  language: script
  entry: ogx check
  files: (?i)\.((mesh|skeleton)(\.xml)?|material|program)$
  require_serial: true
- id: ogx-fmt
  name: ogx fmt --check
  description: Fails if a script or a mesh or skeleton XML file is not laid out.
  language: script
  entry: ogx fmt --check
  files: (?i)\.((mesh|skeleton)\.xml|material|program)$
  require_serial: true
