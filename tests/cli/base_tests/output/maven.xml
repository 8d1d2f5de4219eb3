<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" name="shop.CartTest" time="0.138" tests="2" errors="0" skipped="0" failures="1">
  <testcase name="adds" classname="shop.CartTest" time="0.014">
    <failure message="expected:&lt;4&gt; but was:&lt;6&gt;" type="java.lang.AssertionError"><![CDATA[java.lang.AssertionError: expected:<4> but was:<6>
	at shop.CartTest.adds(CartTest.java:4)
]]></failure>
  </testcase>
  <testcase name="fine" classname="shop.CartTest" time="0"/>
</testsuite>