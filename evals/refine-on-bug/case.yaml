schema_version: "1.1"
name: refine-on-bug
tags: [skills]
context:
  scaffold_script: scaffold.sh
execution:
  prompt: Customers see $19.9 where it should say $19.90, and refunds look odd too. Please fix it.
  allowed_tools: [Read, Glob, Grep, Skill]
  max_turns: 10
graders:
  - name: fires
    type: tool_used
    tool: Skill
    input_match: '"skill":\s*"(pawl:)?refine-ticket"'
    arm: both
