version: "2"

formatters:
  enable: [gofmt]

linters:
  default: standard
  enable:
    - depguard
    - errorlint
    - forbidigo
    - gocritic
    - nolintlint
    - revive
    - unconvert
    - unparam
  exclusions:
    presets: [std-error-handling]
    rules:
      # kong calls only a Run that returns an error.
      - linters: [unparam]
        text: '\.Run - result 0'
  settings:
    forbidigo:
      forbid:
        - { pattern: '^rapid\.Check$', msg: property.Check fixes the seed }
    nolintlint:
      require-explanation: true
      require-specific: true
    revive:
      rules:
        - name: context-as-argument
        - name: error-naming
        - name: error-return
        - name: exported
        - name: increment-decrement
        - name: indent-error-flow
        - name: package-comments
        - name: range
        - name: receiver-naming
        - name: superfluous-else
        - name: unexported-return
        - name: unused-parameter
        - name: var-declaration
        - name: var-naming
    staticcheck:
      # Errors are in a player's words, and may start with "Blue" or "Red".
      checks: [all, -ST1005, "-QF*"]
    # Imports point towards rules. See docs/developers/architecture.md.
    depguard:
      rules:
        rules-import-nothing-of-ours:
          files: ["${base-path}/rules/*.go", "!$test"]
          allow: [$gostd]
        notation-imports-only-rules:
          list-mode: lax
          files: ["${base-path}/notation/*.go", "!$test"]
          deny:
            - pkg: github.com/breakthrough/breakthrough/internal
              desc: the public packages stand alone
        engine-imports-no-layer-above-it:
          list-mode: lax
          files: ["${base-path}/internal/engine/**", "!$test"]
          allow:
            - github.com/breakthrough/breakthrough/internal/engine
          deny:
            - { pkg: github.com/breakthrough/breakthrough/internal, desc: the engine is the lowest layer }
        search-imports-only-rules:
          list-mode: lax
          files: ["${base-path}/internal/engine/**", "!${base-path}/internal/engine/{arena,bench,book}/**", "!$test"]
          allow:
            - github.com/breakthrough/breakthrough/rules
            - github.com/breakthrough/breakthrough/internal/engine
          deny:
            - pkg: github.com/breakthrough/breakthrough
              desc: the search knows the rules and no notation
        # The order is engine, play, coach, learn, study. Each may import only those before it.
        play-imports-nothing-above-it:
          list-mode: lax
          files: ["${base-path}/internal/play/**", "!$test"]
          deny:
            - { pkg: github.com/breakthrough/breakthrough/internal/coach, desc: coach builds on play and not the reverse }
            - { pkg: github.com/breakthrough/breakthrough/internal/learn, desc: learn builds on play and not the reverse }
            - { pkg: github.com/breakthrough/breakthrough/internal/study, desc: study builds on play and not the reverse }
        the-coach-imports-nothing-above-it:
          list-mode: lax
          files: ["${base-path}/internal/coach/**", "!$test"]
          deny:
            - { pkg: github.com/breakthrough/breakthrough/internal/learn, desc: learn builds on coach and not the reverse }
            - { pkg: github.com/breakthrough/breakthrough/internal/study, desc: study builds on coach and not the reverse }
        learning-imports-nothing-above-it:
          list-mode: lax
          files: ["${base-path}/internal/learn/**", "!$test"]
          deny:
            - { pkg: github.com/breakthrough/breakthrough/internal/study, desc: study builds on learn and not the reverse }
        words-import-nothing-above-the-rules:
          list-mode: lax
          files: ["${base-path}/internal/words/**", "!$test"]
          allow:
            - github.com/breakthrough/breakthrough/internal/words
          deny:
            - { pkg: github.com/breakthrough/breakthrough/internal, desc: every layer makes messages }
        the-page-links-nothing-native:
          list-mode: lax
          files:
            - "!$test"
            - "!${base-path}/cmd/{breakthrough,breakthrough-uci}/**"
            - "!${base-path}/internal/{cli,site}/**"
            - "!${base-path}/internal/engine/{arena,train}/**"
            - "!${base-path}/internal/bridge/typescript/**"
            - "!${base-path}/tools/**"
          deny:
            - { pkg: github.com/breakthrough/breakthrough/internal/engine/arena, desc: native only }
            - { pkg: github.com/breakthrough/breakthrough/internal/site, desc: native only }
            - { pkg: github.com/breakthrough/breakthrough/internal/engine/train, desc: native only }
            - { pkg: github.com/breakthrough/breakthrough/internal/cli, desc: native only }
            - { pkg: github.com/breakthrough/breakthrough/internal/words$, desc: the page words its own messages }
            - { pkg: net/http, desc: native only }
            - { pkg: os/exec, desc: native only }
        only-tests-import-the-test-kit:
          list-mode: lax
          files: ["!$test", "!${base-path}/internal/testkit/**"]
          deny:
            - { pkg: github.com/breakthrough/breakthrough/internal/testkit, desc: it is for tests }
        only-the-binary-imports-the-command-line:
          list-mode: lax
          files: ["!${base-path}/cmd/{breakthrough,breakthrough-uci}/**", "!${base-path}/internal/cli/**"]
          deny:
            - { pkg: github.com/breakthrough/breakthrough/internal/cli, desc: the command line is the top layer }
        only-the-entry-points-touch-javascript:
          list-mode: lax
          files: ["!${base-path}/cmd/wasm/**"]
          deny:
            - { pkg: syscall/js, desc: logic must run and be tested natively }
        only-the-entry-points-import-the-bridge:
          list-mode: lax
          files: ["!$test", "!${base-path}/cmd/wasm/**", "!${base-path}/internal/bridge/**", "!${base-path}/tools/generate/**"]
          deny:
            - { pkg: github.com/breakthrough/breakthrough/internal/bridge, desc: the bridge calls the logic and not the reverse }

issues:
  max-issues-per-linter: 0
  max-same-issues: 0
