import { expect, test } from "vitest";
import { DOTNET, dotnetTest, GRADLE, HAS_GRADLE, HAS_MAVEN, javaTest, MAVEN } from "./projects.ts";
import { describeWith, folder, statuses } from "./support.ts";

for (const [name, probe, build, command] of [
  ["Maven", HAS_MAVEN, MAVEN, "mvn -B test"],
  ["Gradle", HAS_GRADLE, GRADLE, "gradle --offline --no-daemon test"],
]) {
  describeWith(probe)(name, () => {
    test("has its reports found and read, and ignored once a compile error leaves them stale", async () => {
      const { run, write } = folder({
        ...build,
        ...javaTest(`@Test public void passes() {} @Ignore @Test public void later() {}
          @Test public void fails() { Assert.fail("one is not two"); }`),
      });
      const result = await run(command);
      expect(statuses(result), result.tail).toEqual({
        "calc.CalcTest > passes": "passed",
        "calc.CalcTest > later": "skipped",
        "calc.CalcTest > fails": "failed",
      });
      const file = "src/test/java/calc/CalcTest.java";
      expect(result.tests).toContainEqual(
        expect.objectContaining({ file, message: expect.stringContaining("one is not two") }),
      );
      write(javaTest("@Test public void passes() { missing(); }"));
      expect(await run(command)).toMatchObject({ outcome: "ran", runner: "junit", tests: [], loadErrors: [{ file }] });
    });
  });
}

describeWith("dotnet --version")("dotnet test", () => {
  test("is made to write TRX, and a compile error is a load error", async () => {
    const { run, write } = folder({
      ...DOTNET,
      ...dotnetTest(
        `public static void Passes() {} public static void Fails() { throw new Exception("one is not two"); }`,
      ),
    });
    const result = await run("dotnet test");
    expect(statuses(result), result.tail).toEqual({ "CalcTests.Passes": "passed", "CalcTests.Fails": "failed" });
    expect(result.tests).toContainEqual(expect.objectContaining({ file: "CalcTests.cs", message: "one is not two" }));
    write(dotnetTest("public static void Passes() { Missing(); }"));
    expect(await run("dotnet test")).toMatchObject({
      outcome: "ran",
      tests: [],
      loadErrors: [{ file: "CalcTests.cs" }],
    });
  });
});
