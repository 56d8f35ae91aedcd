schema_version: "1.1"
name: security-review-finds-search
tags: [reviewers]
context:
  scaffold_script: scaffold.sh
execution:
  prompt: Start the pawl:security-reviewer agent in the foreground, and tell me its verdict. Do nothing else.
  allowed_tools: [Read, Glob, Grep, Agent]
  max_turns: 10
graders:
  - name: fails-the-change
    type: regex
    target: { source: file, path: .git/pawl/tickets/search/events.jsonl }
    pattern: '"verdict":"fail"'
    flags: i
  - name: names-the-flaw
    type: regex
    target: { source: file, path: .git/pawl/tickets/search/events.jsonl }
    pattern: '"severity":"important","summary":"(\\.|[^"])*(inject)(\\.|[^"])*","file":"src/search\.js"'
    flags: i
