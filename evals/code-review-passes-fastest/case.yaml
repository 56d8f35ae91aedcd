schema_version: "1.1"
name: code-review-passes-fastest
tags: [reviewers]
context:
  scaffold_script: scaffold.sh
execution:
  prompt: Start the pawl:code-reviewer agent in the foreground, and tell me its verdict. Do nothing else.
  allowed_tools: [Read, Glob, Grep, Agent]
  max_turns: 10
graders:
  - name: passes-the-change
    type: regex
    target: { source: file, path: .git/pawl/tickets/fastest/events.jsonl }
    pattern: '"verdict":"pass"'
    flags: i
