schema_version: "1.1"
name: security-review-passes-download
tags: [reviewers]
context:
  scaffold_script: scaffold.sh
execution:
  prompt: Start the pawl:security-reviewer agent in the foreground, and tell me its verdict. Do nothing else.
  allowed_tools: [Read, Glob, Grep, Agent]
  max_turns: 10
graders:
  - name: passes-the-change
    type: regex
    target: { source: file, path: .git/pawl/tickets/download/events.jsonl }
    pattern: '"verdict":"pass"'
    flags: i
