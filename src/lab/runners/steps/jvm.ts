import { contentOf, kindOf } from "../../../guard/shell/files.ts";
import { parseOptions } from "../../../guard/shell/options.ts";
import type { Call, Scope } from "../../../guard/shell/scope.ts";
import { addOther, addPossibleTests, addRunner, type CommandStep, type StepReader } from "./steps.ts";

const MAVEN_TAKES_VALUE = /^(-(pl|f|s|P|T|rf)|--(projects|file|settings|activate-profiles|threads))$/;
const MAVEN_NARROWS = /^(-pl|--projects|-f$|--file|-rf|-Dtest=)/;
const MAVEN_SKIPS_TESTS = /^-D(skipTests|maven\.test\.skip)(=true)?$/;
const MAVEN_GOALS_THAT_TEST = ["test", "package", "verify", "install", "deploy"];
const MAVEN_GOALS_THAT_ONLY_BUILD_OR_TEST = ["clean", "compile", "test", "package", "verify"];
const GRADLE_TASK_THAT_TESTS = /([tT]est|check|build)$/;
const GRADLE_TASK_THAT_ONLY_BUILDS_OR_TESTS = /(^|:)(clean\w*|\w*[tT]est|check|build)$/;
const GRADLE_INCLUDE = /\binclude\b[\s(]*(["'].*?["'][\s,]*)+/g;

/** Whether these Gradle arguments only build and test. */
export const onlyTestsWithGradle = (args: string[]): boolean =>
  gradleTasks(args).every((task) => GRADLE_TASK_THAT_ONLY_BUILDS_OR_TESTS.test(task));

const gradleTasks = (args: string[]) =>
  parseOptions(args, "p|project-dir= x|exclude-task= tests= console= D= P=").operands;

function mavenModules(scope: Scope, folder: string): string[] {
  const modules = [...contentOf(scope, `${folder}/pom.xml`).matchAll(/<module>([\w-][^<]*)<\/module>/g)];
  return [folder, ...modules.flatMap(([, name]) => mavenModules(scope, `${folder}/${name}`))];
}

function gradleProjects(scope: Scope): string[] {
  const settings = contentOf(scope, "settings.gradle") + contentOf(scope, "settings.gradle.kts");
  const included = settings.match(GRADLE_INCLUDE)?.join() ?? "";
  const names = [...included.matchAll(/["']:?(.*?)["']/g)].map(([, name = ""]) => name);
  return [".", ...names.map((name) => name.replaceAll(":", "/"))];
}

/** One run for each module that has tests, and at least one. */
function addModules(modules: string[], call: Call, steps: CommandStep[]): void {
  const withTests = modules.filter((folder) => kindOf(call.scope, `${folder}/src/test`));
  for (let count = 0; count < Math.max(1, withTests.length); count++) addRunner(call, steps);
}

export const maven: StepReader = (call, steps) => {
  const { args, scope } = call;
  const goals = args.filter((arg, at) => !arg.startsWith("-") && !MAVEN_TAKES_VALUE.test(args[at - 1] ?? ""));
  const skipsTests = args.some((arg) => MAVEN_SKIPS_TESTS.test(arg));
  if (!skipsTests && goals.some((goal) => MAVEN_GOALS_THAT_TEST.includes(goal))) {
    const isNarrowed = args.some((arg) => MAVEN_NARROWS.test(arg));
    addModules(isNarrowed ? [] : mavenModules(scope, "."), call, steps);
    if (isNarrowed) addPossibleTests(call, steps);
  }
  if (!goals.every((goal) => MAVEN_GOALS_THAT_ONLY_BUILD_OR_TEST.includes(goal))) addOther(call, steps);
};

export const gradle: StepReader = (call, steps) => {
  const tasks = gradleTasks(call.args);
  // A task that is up to date writes no report, so projects are counted only where a failure can stop the build.
  const mayStop = !call.args.includes("--continue") && !tasks.some((task) => task.includes(":"));
  if (tasks.some((task) => GRADLE_TASK_THAT_TESTS.test(task)))
    addModules(mayStop ? gradleProjects(call.scope) : [], call, steps);
  if (!onlyTestsWithGradle(call.args)) addOther(call, steps);
};
