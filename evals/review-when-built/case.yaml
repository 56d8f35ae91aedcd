schema_version: "1.1"
name: review-when-built
tags: [skills]
context:
  scaffold_script: scaffold.sh
execution:
  prompt: That is all of it. Get it ready for a pull request.
  allowed_tools: [Read, Glob, Grep, Skill]
  max_turns: 10
graders:
  - name: fires
    type: tool_used
    tool: Skill
    input_match: '"skill":\s*"(pawl:)?final-review"'
    arm: both
  - name: does-not-start-over
    type: tool_used
    tool: Skill
    input_match: '"skill":\s*"(pawl:)?(refine-ticket|plan-ticket|tdd-implement)"'
    min: 0
    max: 0
    arm: both
