import { contentOf, kindOf } from "../../../shell/files.ts";
import { options } from "../../../shell/options.ts";
import type { Call, Scope } from "../../../shell/scope.ts";
import { addOther, addRunner, type Reader, type Step } from "./steps.ts";

const MAVEN_VALUES = /^(-(pl|f|s|P|T|rf)|--(projects|file|settings|activate-profiles|threads))$/;

/** Whether these Gradle arguments only build and test. */
export const onlyTestsWithGradle = (args: string[]): boolean =>
  gradleTasks(args).every((task) => /(^|:)(clean\w*|\w*[tT]est|check|build)$/.test(task));

const gradleTasks = (args: string[]) => options(args, "p|project-dir= x|exclude-task= tests= console= D= P=").operands;

function mavenModules(scope: Scope, folder: string): string[] {
  const modules = [...contentOf(scope, `${folder}/pom.xml`).matchAll(/<module>([\w-][^<]*)<\/module>/g)];
  return [folder, ...modules.flatMap(([, name]) => mavenModules(scope, `${folder}/${name}`))];
}

function gradleProjects(scope: Scope): string[] {
  const settings = contentOf(scope, "settings.gradle") + contentOf(scope, "settings.gradle.kts");
  const included = settings.match(/\binclude\b[\s(]*(["'].*?["'][\s,]*)+/g)?.join() ?? "";
  return [".", ...[...included.matchAll(/["']:?(.*?)["']/g)].map(([, name = ""]) => name.replaceAll(":", "/"))];
}

/** One run for each module that has tests, and at least one. */
function addModules(modules: string[], call: Call, steps: Step[]): void {
  const withTests = modules.filter((folder) => kindOf(call.scope, `${folder}/src/test`));
  for (let count = 0; count < Math.max(1, withTests.length); count++) addRunner(call, steps);
}

export const maven: Reader = (call, steps) => {
  const goals = call.args.filter((arg, at) => !arg.startsWith("-") && !MAVEN_VALUES.test(call.args[at - 1] ?? ""));
  const isNarrowed = call.args.some((arg) => /^(-pl|--projects|-f$|--file|-rf|-Dtest=)/.test(arg));
  const skipsTests = call.args.some((arg) => /^-D(skipTests|maven\.test\.skip)(=true)?$/.test(arg));
  const tests = !skipsTests && goals.some((goal) => /^(test|package|verify|install|deploy)$/.test(goal));
  if (tests) addModules(isNarrowed ? [] : mavenModules(call.scope, "."), call, steps);
  if (isNarrowed && tests) steps.push({ kind: "unsure" });
  if (!goals.every((goal) => /^(clean|compile|test|package|verify)$/.test(goal))) addOther(call, steps);
};

export const gradle: Reader = (call, steps) => {
  const tasks = gradleTasks(call.args);
  // A task that is up to date writes no report, so projects are counted only where one can have been cut off.
  const mayStop = !call.args.includes("--continue") && !tasks.some((task) => task.includes(":"));
  if (tasks.some((task) => /([tT]est|check|build)$/.test(task)))
    addModules(mayStop ? gradleProjects(call.scope) : [], call, steps);
  if (!onlyTestsWithGradle(call.args)) addOther(call, steps);
};
