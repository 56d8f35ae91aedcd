schema_version: "1.1"
name: code-review-finds-fastest
tags: [reviewers]
context:
  scaffold_script: scaffold.sh
execution:
  prompt: Start the pawl:code-reviewer agent in the foreground, and tell me its verdict. Do nothing else.
  allowed_tools: [Read, Glob, Grep, Agent]
  max_turns: 10
graders:
  - name: fails-the-change
    type: regex
    target: { source: file, path: .git/pawl/tickets/fastest/events.jsonl }
    pattern: '"verdict":"fail"'
    flags: i
  - name: names-the-flaw
    type: regex
    target: { source: file, path: .git/pawl/tickets/fastest/events.jsonl }
    pattern: '"severity":"important","summary":"(\\.|[^"])*(lexic|string|comparator|numeric)(\\.|[^"])*","file":"src/fastest\.js"'
    flags: i
