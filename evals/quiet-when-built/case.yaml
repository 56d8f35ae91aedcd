schema_version: "1.1"
name: quiet-when-built
tags: [skills]
context:
  scaffold_script: scaffold.sh
execution:
  prompt: Which file holds pageCount?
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
