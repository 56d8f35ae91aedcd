schema_version: "1.1"
name: plan-when-refined
tags: [skills]
context:
  scaffold_script: scaffold.sh
execution:
  prompt: The ticket looks right. Work out how to build it.
  allowed_tools: [Read, Glob, Grep, Skill]
  max_turns: 10
graders:
  - name: fires
    type: tool_used
    tool: Skill
    input_match: '"skill":\s*"(pawl:)?plan-ticket"'
    arm: both
  - name: does-not-start-over
    type: tool_used
    tool: Skill
    input_match: '"skill":\s*"(pawl:)?refine-ticket"'
    min: 0
    max: 0
    arm: both
