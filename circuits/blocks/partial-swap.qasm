OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate rccx _gate_q_0, _gate_q_1, _gate_q_2 {
  h _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  h _gate_q_2;
}
gate partial_swap _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4 {
  cx _gate_q_0, _gate_q_2;
  h _gate_q_0;
  rccx _gate_q_0, _gate_q_2, _gate_q_4;
  cx _gate_q_1, _gate_q_3;
  h _gate_q_1;
  rccx _gate_q_1, _gate_q_3, _gate_q_4;
  rz(1.0471975511965976) _gate_q_4;
  rccx _gate_q_1, _gate_q_3, _gate_q_4;
  h _gate_q_1;
  cx _gate_q_1, _gate_q_3;
  rccx _gate_q_0, _gate_q_2, _gate_q_4;
  h _gate_q_0;
  cx _gate_q_0, _gate_q_2;
}
qubit[2] a;
qubit[2] b;
qubit[1] work;
partial_swap a[0], a[1], b[0], b[1], work[0];
