# A root of its own, so that the peers stay out of the product's install.
packages: []

engineStrict: true
ignoredBuiltDependencies:
  - msgpackr-extract
