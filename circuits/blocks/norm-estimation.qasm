OPENQASM 3.0;
// metadata: {"classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0, _gate_q_1 {
  ry(2.3853956172492436) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.23259826074225098) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate row_loader _gate_q_0, _gate_q_1 {
  multiplexed_ry _gate_q_0, _gate_q_1;
}
gate pair_loader _gate_q_0, _gate_q_1 {
  row_loader _gate_q_0, _gate_q_1;
}
gate norm_estimation _gate_q_0, _gate_q_1 {
  x _gate_q_0;
  h _gate_q_0;
  s _gate_q_1;
  pair_loader _gate_q_0, _gate_q_1;
  sdg _gate_q_1;
}
qubit[1] norm;
qubit[1] flag;
norm_estimation norm[0], flag[0];
