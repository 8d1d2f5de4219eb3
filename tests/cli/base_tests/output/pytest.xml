<?xml version="1.0" encoding="utf-8"?><testsuites name="pytest tests"><testsuite name="pytest" errors="0" failures="1" skipped="0" tests="2" time="0.073" timestamp="2027-01-01T06:10:53.852857+00:00"><testcase classname="tests.test_cart.Cart" name="test_adds" time="0.001"><failure message="AssertionError: 6 != 4">self = &lt;tests.test_cart.Cart testMethod=test_adds&gt;

    def test_adds(self):
&gt;       self.assertEqual(shop.double(2), 4)
E       AssertionError: 6 != 4

tests/test_cart.py:7: AssertionError</failure></testcase><testcase classname="tests.test_cart.Cart" name="test_fine" time="0.003" /></testsuite></testsuites>