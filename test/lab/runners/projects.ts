// Builds that work offline: Maven and Gradle on Debian's jars, and .NET on the SDK alone.
import { existsSync, readdirSync } from "node:fs";

const REPOSITORY = "/usr/share/maven-repo";
export const HAS_MAVEN = `mvn -v && test -d ${REPOSITORY}/org/apache/maven/surefire`;
export const HAS_GRADLE = "command -v gradle && test -f /usr/share/java/junit4.jar";

function plugin(name) {
  const folder = `${REPOSITORY}/org/apache/maven/plugins/maven-${name}-plugin`;
  const version = existsSync(folder) ? readdirSync(folder)[0] : "";
  return `<plugin><artifactId>maven-${name}-plugin</artifactId><version>${version}</version></plugin>`;
}

// No fork, after which Debian's Surefire would wait ten seconds.
export const MAVEN = {
  ".mvn/maven.config": `-o -DforkCount=0 -Dmaven.repo.local=${REPOSITORY}`,
  "pom.xml": `<project><modelVersion>4.0.0</modelVersion><groupId>calc</groupId><artifactId>calc</artifactId><version>1</version>
    <properties><maven.compiler.source>8</maven.compiler.source><maven.compiler.target>8</maven.compiler.target></properties>
    <dependencies><dependency><groupId>junit</groupId><artifactId>junit</artifactId><version>4.x</version></dependency></dependencies>
    <build><plugins>${["resources", "compiler", "surefire"].map(plugin).join("")}</plugins></build></project>`,
};

export const GRADLE = {
  "gradle.properties": "org.gradle.daemon=false",
  "build.gradle": `apply plugin: "java"\ndependencies { testImplementation files("/usr/share/java/junit4.jar", "/usr/share/java/hamcrest.jar") }`,
};

export const javaTest = (body) => ({
  "src/test/java/calc/CalcTest.java": `package calc;\nimport org.junit.*;\npublic class CalcTest {\n${body}\n}\n`,
});

/** Test frameworks come from NuGet, so this project is its own adapter: each static method of a *Tests class is a test. */
export const DOTNET = {
  "Calc.csproj": `<Project Sdk="Microsoft.NET.Sdk"><PropertyGroup>
    <TargetFramework>net$(BundledNETCoreAppTargetFrameworkVersion)</TargetFramework><AssemblyName>Calc.TestAdapter</AssemblyName>
    <IsTestProject>true</IsTestProject><ImplicitUsings>enable</ImplicitUsings><NuGetAudit>false</NuGetAudit>
    <GenerateDependencyFile>false</GenerateDependencyFile><UseSharedCompilation>false</UseSharedCompilation></PropertyGroup>
    <ItemGroup><Reference Include="$(MSBuildExtensionsPath)Microsoft.VisualStudio.TestPlatform.ObjectModel.dll"/>
      <None Include="$(MSBuildExtensionsPath)testhost.dll;$(MSBuildExtensionsPath)*TestPlatform*.dll;$(MSBuildExtensionsPath)Newtonsoft*.dll"
        Link="%(Filename)%(Extension)" CopyToOutputDirectory="PreserveNewest"/>
      <None Include="$(MSBuildExtensionsPath)testhost-latest.runtimeconfig.json"
        Link="testhost.runtimeconfig.json" CopyToOutputDirectory="PreserveNewest"/></ItemGroup></Project>`,
  "Adapter.cs": `using Microsoft.VisualStudio.TestPlatform.ObjectModel;
    using Microsoft.VisualStudio.TestPlatform.ObjectModel.Adapter;
    using Microsoft.VisualStudio.TestPlatform.ObjectModel.Logging;
    [FileExtension(".dll"), DefaultExecutorUri("executor://calc"), ExtensionUri("executor://calc")]
    public class Adapter : ITestDiscoverer, ITestExecutor {
      public void DiscoverTests(IEnumerable<string> s, IDiscoveryContext c, IMessageLogger l, ITestCaseDiscoverySink k) {}
      public void Cancel() {}
      public void RunTests(IEnumerable<TestCase> tests, IRunContext context, IFrameworkHandle handle) {}
      public void RunTests(IEnumerable<string> sources, IRunContext context, IFrameworkHandle handle) {
        foreach (var type in GetType().Assembly.GetTypes().Where(type => type.Name.EndsWith("Tests")))
        foreach (var method in type.GetMethods().Where(method => method.IsStatic)) {
          var test = new TestCase(type.FullName + "." + method.Name, new Uri("executor://calc"), sources.First());
          var result = new TestResult(test) { Outcome = TestOutcome.Passed };
          try { method.Invoke(null, null); }
          catch (Exception error) { result.Outcome = TestOutcome.Failed; result.ErrorMessage = error.InnerException.Message; }
          handle.RecordResult(result);
        }
      }
    }`,
};

export const dotnetTest = (body) => ({ "CalcTests.cs": `public class CalcTests {\n${body}\n}\n` });
