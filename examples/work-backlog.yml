# Works the backlog on GitHub Actions, one runner for each ready ticket. Copy it to .github/workflows/.
# It needs `queue: {remote: origin, backup: true}` in .claude/pawl.yaml, the tickets on the base branch, the secret
# ANTHROPIC_API_KEY, and the repository setting that allows Actions to create pull requests.
name: Work the backlog
on: workflow_dispatch
env:
  # Where Pawl comes from: <git address>#<commit, tag or branch>. It is not on npm.
  PAWL_SOURCE: ""
  # Tickets worked at once.
  WORKERS: 3
  GIT_AUTHOR_NAME: github-actions[bot]
  GIT_AUTHOR_EMAIL: 41898282+github-actions[bot]@users.noreply.github.com
  GIT_COMMITTER_NAME: github-actions[bot]
  GIT_COMMITTER_EMAIL: 41898282+github-actions[bot]@users.noreply.github.com
jobs:
  ready:
    runs-on: ubuntu-latest
    permissions:
      contents: read
    outputs:
      tickets: ${{ steps.queue.outputs.tickets }}
    steps:
      - &checkout
        uses: actions/checkout@v4
        with:
          fetch-depth: 0
      - &node
        uses: actions/setup-node@v4
        with:
          node-version: 22
      - &pawl
        name: Fetch Pawl
        run: |
          IFS='#' read -r address revision <<< "${PAWL_SOURCE:?set it at the top of this workflow}"
          git init --quiet "$RUNNER_TEMP/pawl"
          git -C "$RUNNER_TEMP/pawl" fetch --quiet --depth=1 -- "$address" "${revision:-HEAD}"
          git -C "$RUNNER_TEMP/pawl" checkout --quiet FETCH_HEAD
          echo "$RUNNER_TEMP/pawl/bin" >> "$GITHUB_PATH"
      - name: List the ready tickets
        id: queue
        run: |
          pawl queue ready --together "$WORKERS" --json > "$RUNNER_TEMP/ready.json"
          tickets=$(node -p 'JSON.stringify(require(process.argv[1]).map(({ id }) => id))' "$RUNNER_TEMP/ready.json")
          echo "tickets=$tickets" >> "$GITHUB_OUTPUT"

  work:
    needs: ready
    if: needs.ready.outputs.tickets != '[]'
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: write
      pull-requests: write
    strategy:
      fail-fast: false
      matrix:
        ticket: ${{ fromJSON(needs.ready.outputs.tickets) }}
    env:
      TICKET: ${{ matrix.ticket }}
      WORKTREE: .claude/worktrees/run-${{ matrix.ticket }}
    steps:
      - *checkout
      - *node
      - *pawl
      # Install here the languages that the tests need. `queue.setup` installs the project's dependencies.
      - name: Install Claude Code
        run: npm install --global @anthropic-ai/claude-code
      - name: Work the ticket
        env:
          ANTHROPIC_API_KEY: ${{ secrets.ANTHROPIC_API_KEY }}
        # Within the job's time-out, so that the claim is released and the next steps run.
        run: pawl run --ticket "$TICKET" --minutes 105
      - name: Open the pull request
        env:
          GH_TOKEN: ${{ github.token }}
        # There is no worktree if another machine claimed the ticket first.
        run: if [ -d "$WORKTREE" ]; then cd "$WORKTREE" && pawl ship; fi
      - name: Gather uncommitted work
        if: failure() || cancelled()
        run: |
          [ -d "$WORKTREE" ] || exit 0
          git -C "$WORKTREE" add --all
          git -C "$WORKTREE" diff --cached --binary > "$RUNNER_TEMP/uncommitted.patch"
      - uses: actions/upload-artifact@v4
        if: failure() || cancelled()
        with:
          name: uncommitted-${{ matrix.ticket }}
          path: ${{ runner.temp }}/uncommitted.patch
          if-no-files-found: ignore
