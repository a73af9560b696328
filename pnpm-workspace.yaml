packages:
  - apps/*
  - packages/*

engineStrict: true
# These ship their binaries in the package; their install scripts have nothing to do.
ignoredBuiltDependencies:
  - esbuild
