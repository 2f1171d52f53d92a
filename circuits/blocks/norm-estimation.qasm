OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate norm_evolution _gate_q_0, _gate_q_1 {
  rx(2.3853956172492436) _gate_q_1;
  cz _gate_q_0, _gate_q_1;
  rx(-0.23259826074225098) _gate_q_1;
  cz _gate_q_0, _gate_q_1;
}
gate norm_estimation _gate_q_0, _gate_q_1 {
  x _gate_q_0;
  h _gate_q_0;
  norm_evolution _gate_q_0, _gate_q_1;
}
qubit[1] norm;
qubit[1] flag;
norm_estimation norm[0], flag[0];
