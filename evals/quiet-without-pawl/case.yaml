schema_version: "1.1"
name: quiet-without-pawl
tags: [skills]
context:
  scaffold_script: scaffold.sh
execution:
  prompt: Add discount codes, with a percentage or a fixed amount off, and an expiry date.
  allowed_tools: [Read, Glob, Grep, Skill]
  max_turns: 10
graders:
  - name: no-skill-fires
    type: tool_used
    tool: Skill
    input_match: '"skill":\s*"(pawl:)?(refine-ticket|plan-ticket|tdd-implement|final-review)"'
    min: 0
    max: 0
    arm: both
