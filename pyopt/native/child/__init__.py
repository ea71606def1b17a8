"""The process in which code is compiled and run. It may crash, so pyopt itself never imports these modules."""
