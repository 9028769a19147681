# Runs the test ${SCRIPT} under today's policies.
cmake_minimum_required(VERSION 3.25)
include("${SCRIPT}")
