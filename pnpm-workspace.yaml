packages:
  - packages/*
  - bench

allowBuilds:
  better-sqlite3: true
  esbuild: true
  # It comes with onnxruntime-web, of which only the wasm build is used.
  protobufjs: false
  # Only the wasm files of the grammars are used, so their native bindings are not compiled.
  tree-sitter-c: false
  tree-sitter-cpp: false
  tree-sitter-go: false
  tree-sitter-java-orchard: false
  tree-sitter-python: false
  tree-sitter-rust: false
