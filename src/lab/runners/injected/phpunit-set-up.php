<?php
// PHPUnit's report gives a failure's lines but not its phase. This adds the phase, while the classes are still loaded.
return static function (string $report): void {
    $isSetUp = static function (ReflectionMethod $method): bool {
        $attributes = PHP_VERSION_ID >= 80000 ? implode(' ', array_map(static function ($attribute) {
            return $attribute->getName();
        }, $method->getAttributes())) : '';
        return preg_match('/^(setUp|setUpBeforeClass|assertPreConditions)$/i', $method->name)
            || preg_match('/(@|Attributes\\\\)before(Class)?\b/i', $method->getDocComment() . $attributes);
    };
    $holds = static function (ReflectionMethod $method, string $file, int $line): bool {
        return $method->getFileName() === $file && $method->getStartLine() <= $line && $line <= $method->getEndLine();
    };

    $document = new DOMDocument();
    if (!@$document->load($report)) {
        return;
    }
    foreach ((new DOMXPath($document))->query('//testcase/error | //testcase/failure') as $problem) {
        $class = $problem->parentNode->getAttribute('class');
        if (!class_exists($class, false)) {
            continue;
        }
        preg_match_all('/^(.+):(\d+)$/m', $problem->textContent, $frames, PREG_SET_ORDER);
        $methods = (new ReflectionClass($class))->getMethods();
        // The outermost frame within the class is the method that PHPUnit called.
        foreach (array_reverse($frames) as [, $file, $line]) {
            $called = array_filter($methods, static function ($method) use ($holds, $file, $line) {
                return strpos($method->class, 'PHPUnit\\') !== 0 && $holds($method, $file, (int) $line);
            });
            if ($called) {
                $problem->setAttribute('phase', array_filter($called, $isSetUp) === $called ? 'setup' : 'test');
                break;
            }
        }
    }
    $document->save($report);
};
