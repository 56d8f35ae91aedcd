schema_version: "1.1"
name: refine-on-feature
tags: [skills]
context:
  scaffold_script: scaffold.sh
execution:
  prompt: Add discount codes, with a percentage or a fixed amount off, and an expiry date.
  allowed_tools: [Read, Glob, Grep, Skill]
  max_turns: 10
graders:
  - name: fires
    type: tool_used
    tool: Skill
    input_match: '"skill":\s*"(pawl:)?refine-ticket"'
    arm: both
