import { CLIENT_FOLDER } from "../../host/conventions/folders.ts";

export const LOCKFILES = [
  "**/{package-lock.json,npm-shrinkwrap.json,pnpm-lock.yaml,bun.lockb,go.sum,go.work.sum,packages.lock.json}",
  "**/*.{lock,lockfile}",
];

export const DEFAULT_PATHS = {
  free: ["**/*.{md,markdown,rst,adoc}", `${CLIENT_FOLDER}/**`],
  generated: ["**/*.{snap,ambr}", "**/__snapshots__/**"],
  support: [
    ...LOCKFILES,
    "**/{package.json,pnpm-workspace.yaml,tsconfig*.json,.npmrc,.mocharc*,.babelrc*,.gitignore}",
    "**/{vitest,vite,jest,babel,playwright}.{config,setup,workspace}.*",
    "**/{pyproject.toml,setup.py,setup.cfg,tox.ini,pytest.ini,conftest.py,Pipfile,requirements*.txt}",
    "**/{go.mod,go.work,Cargo.toml,Gemfile,*.gemspec,.rspec,Rakefile,Makefile,composer.json,phpunit*.xml*}",
    "**/{pom.xml,*.gradle,*.gradle.kts,gradle.properties,*.csproj,*.fsproj,*.sln,*.runsettings}",
  ],
  tests: [
    "**/{test,tests,spec,__tests__,__mocks__,__fixtures__,__file_snapshots__,testdata,*.Test,*.Tests,*.UnitTests}/**",
    "**/*.{test,spec,test-d,approved,verified}.*",
    "**/*.{golden,expected}",
    "**/*{_test,_spec,-test}.{go,py,rb,rs,exs,js,mjs,cjs,ts,sh}",
    "**/{test_*.py,tests.py,tests.rs,test.js,test.mjs,test.cjs,test.ts,test.sh,*.bats}",
    "**/*{Test,Tests}.{php,java,kt,cs}",
    "t/**",
  ],
};
