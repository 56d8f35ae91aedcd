import { expect, test } from "vitest";
import { describeWith, folder, ran } from "./support.ts";

/** Its test passes only if it is given `-env=ci`. */
const needsFlag = (name) => `package ${name}
import ("flag"; "testing")
var env = flag.String("env", "", "")
func TestEnv(t *testing.T) { if *env != "ci" { t.Fatal("no -env") } }
func BenchmarkLoop(b *testing.B) {}
`;
const plain = (name, test) => `package ${name}\nimport "testing"\nfunc ${test}(t *testing.T) {}\n`;
const passed = (result) => result.tests.filter(({ status }) => status === "passed").map(({ id }) => id);

describeWith("go version")("go test", () => {
  const shop = () =>
    folder({
      "go.mod": "module shop\ngo 1.19\n",
      "shop_test.go": needsFlag("shop"),
      "sum/sum_test.go": needsFlag("sum"),
      "sum/more_test.go": plain("sum", "TestMore"),
    });

  test.each([
    "go test ./... -env=ci",
    "go test -count 1 ./... -env ci -v",
    "go test -failfast ./... -args -env=ci",
    "go test -bench . -benchtime 1x ./... -env=ci",
  ])("`%s` keeps its meaning, filtered or not", async (command) => {
    const { run } = shop();
    const whole = await run(command);
    expect(passed(whole).sort(), whole.tail).toEqual(["shop > TestEnv", "shop/sum > TestEnv", "shop/sum > TestMore"]);
    expect(whole.outcome).toBe("ran");
    expect(passed(await run(command, { filter: { files: ["sum/sum_test.go"] } }))).toEqual(["shop/sum > TestEnv"]);
    expect(passed(await run(command, { filter: { name: "More" } }))).toEqual(["shop/sum > TestMore"]);
  });

  test("narrowed to a file, runs no test that its own -run leaves out", async () => {
    const result = await shop().run("go test ./... -run More", { filter: { files: ["sum/sum_test.go"] } });
    expect(ran(result)).not.toContain("shop/sum > TestEnv");
  });

  const workspace = () =>
    folder({
      "go.work": "go 1.19\nuse (\n./api\n./lib\n)\n",
      "api/go.mod": "module shop.test/api\ngo 1.19\n",
      "api/v1/api_test.go": plain("v1", "TestApi"),
      "api/v1/more_test.go": plain("v1", "TestMore"),
      "lib/go.mod": "module shop.test/lib\ngo 1.19\n",
      "lib/lib_test.go": plain("lib", "TestLib"),
    });

  test.each([
    "go test ./api/... ./lib/...",
    "go test shop.test/...",
    "go test -C api ./... && go test -C=lib",
    "go -C api test ./... && go -C=lib test",
    "for module in api lib; do (cd $module && go test ./...) || exit; done",
  ])("`%s` gives the ids and files of a workspace's modules, and narrows them", async (command) => {
    const { run } = workspace();
    const { tests, tail } = await run(command);
    expect(
      tests.toSorted((a, b) => a.id.localeCompare(b.id)),
      tail,
    ).toEqual([
      { id: "shop.test/api/v1 > TestApi", file: "api/v1/api_test.go", status: "passed" },
      { id: "shop.test/api/v1 > TestMore", file: "api/v1/more_test.go", status: "passed" },
      { id: "shop.test/lib > TestLib", file: "lib/lib_test.go", status: "passed" },
    ]);
    const narrowed = await run(command, { filter: { files: ["api/v1/api_test.go"] } });
    expect(ran(narrowed)).toEqual(["shop.test/api/v1 > TestApi"]);
  });

  test("names the file that does not build from the suite's folder, under -C", async () => {
    const { run, write } = workspace();
    write({ "lib/lib_test.go": `${plain("lib", "TestLib")}var _ = missing\n` });
    expect((await run("go test -C lib ./...")).loadErrors).toMatchObject([{ file: "lib/lib_test.go" }]);
  });
});
