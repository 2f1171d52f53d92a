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
gate ridge_phase _gate_q_0, _gate_q_1, _gate_q_2 {
  x _gate_q_0;
  x _gate_q_1;
  rccx _gate_q_0, _gate_q_1, _gate_q_2;
  x _gate_q_2;
  p(-1.0) _gate_q_2;
  x _gate_q_2;
  rccx _gate_q_0, _gate_q_1, _gate_q_2;
  x _gate_q_1;
  x _gate_q_0;
}
qubit[2] index;
qubit[1] work;
ridge_phase index[0], index[1], work[0];
