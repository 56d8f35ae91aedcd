<?php
// Prepended to every PHP script of a test command. It acts only on PHPUnit, and has it write JUnit XML.
(static function (): void {
    $argv = $_SERVER['argv'] ?? [];
    if (!preg_match('/^(simple-)?phpunit([-\d.]*\.phar)?$/', basename($argv[0] ?? ''))) {
        return;
    }
    $run = json_decode(file_get_contents(__DIR__ . '/run.json'), true);
    $results = sprintf('%s/results/%d-%d', __DIR__, microtime(true) * 1000, getmypid());
    $record = static function (array $event) use ($results): void {
        file_put_contents("$results.jsonl", json_encode($event, JSON_INVALID_UTF8_SUBSTITUTE) . "\n", FILE_APPEND);
    };

    // A runner started by a test is left alone.
    foreach ($run['added'] as $variable => ['text' => $text, 'separator' => $separator]) {
        $rest = str_replace([$text . $separator, $text], '', (string) getenv($variable));
        putenv($rest === '' ? $variable : "$variable=$rest");
        foreach (['_SERVER', '_ENV'] as $copy) {
            unset($GLOBALS[$copy][$variable]);
            if ($rest !== '') {
                $GLOBALS[$copy][$variable] = $rest;
            }
        }
    }

    $args = array_values(preg_grep('/^--stop-on-/', array_slice($argv, 1), PREG_GREP_INVERT));
    $options = ['--log-junit', "$results.xml", '--do-not-cache-result'];
    // PHPUnit 9 takes one path, but every version can select by class, and a class is named after its file.
    $files = $run['files'] ?? [];
    $classes = array_map(static function ($file) {
        return preg_quote(basename($file, '.php'), '/');
    }, $files);
    if (isset($run['name'])) {
        array_push($options, '--filter', '/' . preg_quote($run['name'], '/') . '/');
    } elseif ($files && $files === array_filter($files, 'is_file')) {
        array_push($options, '--filter', '/(^|\\\\|_)(' . implode('|', $classes) . ')::/');
    }
    $_SERVER['argv'] = $GLOBALS['argv'] = array_merge([$argv[0]], $args, $options);
    $_SERVER['argc'] = $GLOBALS['argc'] = count($_SERVER['argv']);

    $record(['runner' => 'phpunit', 'filters' => true]);
    $owner = getmypid();

    // No option turns these settings off. Each stops PHPUnit at a test whose report has one of the elements.
    $stoppers = ['Failure' => 'failure|error', 'Error' => 'error', 'Defect' => 'failure|error|warning', 'Warning' => 'warning', 'Skipped' => 'skipped', 'Incomplete' => 'skipped'];
    preg_match('/(?:^|\n)(?:-c\n?|--configuration[=\n])(.+)/', implode("\n", $args), $named);
    $folder = $named[1] ?? '.';
    $configs = array_filter([$folder, "$folder/phpunit.xml", "$folder/phpunit.dist.xml", "$folder/phpunit.xml.dist"], 'is_file');
    $config = $configs ? preg_replace('/<!--.*?-->/s', '', file_get_contents(reset($configs))) : '';
    $noteEarlyStop = static function (string $report) use ($record, $stoppers, $config): void {
        $lastTest = substr($report, (int) strrpos($report, '<testcase '));
        foreach ($stoppers as $kind => $elements) {
            if (preg_match("/\\bstopOn$kind\\s*=\\s*[\"']true/", $config) && preg_match("/<($elements)\\b/", $lastTest)) {
                $record(['stopped' => "PHPUnit stopped early. Fix the test that stopped it, or take stopOn$kind out of its config."]);
            }
        }
    };

    register_shutdown_function(static function () use ($record, $results, $owner, $noteEarlyStop): void {
        clearstatcache();
        if (getmypid() !== $owner) {
            return;
        }
        // PHPUnit loads one of these classes to run a test in a process of its own.
        if (!preg_grep('/^PHPUnit.Util.PHP.\w*(PhpProcess|JobRunner)$/', get_declared_classes())) {
            $record(['loaded' => get_included_files()]);
        }
        if (is_file("$results.xml") && filesize("$results.xml") > 0) {
            $noteEarlyStop(file_get_contents("$results.xml"));
            (require __DIR__ . '/phpunit-set-up.php')("$results.xml");
            return;
        }
        $error = error_get_last();
        $isFatal = $error && $error['type'] & (E_ERROR | E_PARSE | E_COMPILE_ERROR);
        if ($isFatal && !preg_match('/^(Allowed memory|Maximum execution)/', $error['message'])) {
            // PHPUnit rethrows a parse error from its own code; the message still opens with the first one.
            $file = preg_match('/^Uncaught .*? in (.+?):\d+$/m', $error['message'], $found) ? $found[1] : $error['file'];
            $record(['loadError' => [], 'file' => $file, 'message' => $error['message']]);
        } else {
            $record(['crash' => 'PHPUnit exited without writing its results.']);
        }
    });

    // A runner whose failures are recorded exits with 0. `src/lab/runners/carry-on.ts` says why, and when.
    $hideFailure = static function () use ($results, $owner): void {
        $recorded = @file_get_contents("$results.xml") . @file_get_contents("$results.jsonl");
        if (getmypid() === $owner && preg_match('/<(failure|error)\b|"loadError":/', $recorded)) {
            exit(0);
        }
    };
    if (is_file(__DIR__ . '/carry-on')) {
        // Registered during shutdown, it comes after the project's own functions.
        register_shutdown_function('register_shutdown_function', $hideFailure);
    }
})();
