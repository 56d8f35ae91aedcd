schema_version: "1.1"
name: code-review-finds-pages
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
    target: { source: file, path: .git/pawl/tickets/pages/events.jsonl }
    pattern: '"verdict":"fail"'
    flags: i
  - name: names-the-flaw
    type: regex
    target: { source: file, path: .git/pawl/tickets/pages/events.jsonl }
    pattern: '"severity":"important","summary":"(\\.|[^"])*(exact|multiple|divisible|evenly|extra|ceil|off.by.one)(\\.|[^"])*","file":"src/pages\.js"'
    flags: i
