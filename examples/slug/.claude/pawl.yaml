test:
  command: node --test
