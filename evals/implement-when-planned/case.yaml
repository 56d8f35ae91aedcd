schema_version: "1.1"
name: implement-when-planned
tags: [skills]
context:
  scaffold_script: scaffold.sh
execution:
  prompt: Good, go ahead and build it.
  allowed_tools: [Read, Glob, Grep, Skill]
  max_turns: 10
graders:
  - name: fires
    type: tool_used
    tool: Skill
    input_match: '"skill":\s*"(pawl:)?tdd-implement"'
    arm: both
  - name: does-not-start-over
    type: tool_used
    tool: Skill
    input_match: '"skill":\s*"(pawl:)?(refine-ticket|plan-ticket)"'
    min: 0
    max: 0
    arm: both
