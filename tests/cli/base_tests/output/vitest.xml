<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="2" failures="1" errors="0" time="0.012476218">
    <testsuite name="test/cart.test.js" timestamp="2027-01-01T06:11:17.310Z" tests="2" failures="1" errors="0" skipped="0" time="0.012476218">
        <testcase classname="test/cart.test.js" name="cart &gt; adds up" time="0.011534604">
            <failure message="The expression evaluated to a falsy value:

  assert.ok(shop.double(2) === 4)
" type="AssertionError">
AssertionError: The expression evaluated to a falsy value:

  assert.ok(shop.double(2) === 4)


- Expected
+ Received

- true
+ false

 ❯ test/cart.test.js:4:32
            </failure>
        </testcase>
        <testcase classname="test/cart.test.js" name="cart &gt; is fine" time="0.000156553">
        </testcase>
    </testsuite>
</testsuites>
