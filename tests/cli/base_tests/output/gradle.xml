<?xml version="1.0" encoding="UTF-8"?>
<testsuite name="shop.CartTest" tests="2" skipped="0" failures="1" errors="0" timestamp="2027-01-01T06:16:13.036Z" time="0.087">
  <properties/>
  <testcase name="adds" classname="shop.CartTest" time="0.042">
    <failure message="java.lang.AssertionError: expected:&lt;4&gt; but was:&lt;6&gt;" type="java.lang.AssertionError">java.lang.AssertionError: expected:&lt;4&gt; but was:&lt;6&gt;
	at shop.CartTest.adds(CartTest.java:4)
</failure>
  </testcase>
  <testcase name="fine" classname="shop.CartTest" time="0.0"/>
  <system-out><![CDATA[]]></system-out>
  <system-err><![CDATA[]]></system-err>
</testsuite>
