OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate swap_test _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  h _gate_q_0;
  cswap _gate_q_0, _gate_q_1, _gate_q_3;
  cswap _gate_q_0, _gate_q_2, _gate_q_4;
  h _gate_q_0;
}
qubit[1] test;
qubit[2] a;
qubit[2] b;
swap_test test[0], a[0], a[1], b[0], b[1];
