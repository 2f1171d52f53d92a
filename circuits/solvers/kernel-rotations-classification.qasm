OPENQASM 3.0;
// metadata: {"exponents": [1.0, 1.0], "classes": ["-1", "1"]}
include "stdgates.inc";
gate norm_evolution _gate_q_0, _gate_q_1 {
  rx(1.8914238254877875) _gate_q_1;
  cz _gate_q_0, _gate_q_1;
  rx(-0.20619387085251584) _gate_q_1;
  cz _gate_q_0, _gate_q_1;
}
gate norm_estimation _gate_q_0, _gate_q_1 {
  x _gate_q_0;
  h _gate_q_0;
  norm_evolution _gate_q_0, _gate_q_1;
}
gate multiplexed_ry _gate_q_0, _gate_q_1 {
  ry(1.157466060602471) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.45559637038928147) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(2.4266938822009005) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-1.4680500523510873) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.2725245484121479) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.15032937772079302) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate row_loader _gate_q_0, _gate_q_1, _gate_q_2 {
  multiplexed_ry _gate_q_0, _gate_q_2;
  multiplexed_ry_2 _gate_q_2, _gate_q_0, _gate_q_1;
}
gate pair_loader _gate_q_0, _gate_q_1, _gate_q_2 {
  row_loader _gate_q_0, _gate_q_1, _gate_q_2;
}
gate swap_test _gate_q_0, _gate_q_1, _gate_q_2 {
  h _gate_q_0;
  cswap _gate_q_0, _gate_q_1, _gate_q_2;
  h _gate_q_0;
}
gate distance _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  norm_estimation _gate_q_1, _gate_q_2;
  h _gate_q_3;
  pair_loader _gate_q_3, _gate_q_4, _gate_q_5;
  swap_test _gate_q_0, _gate_q_1, _gate_q_3;
}
bit[1] outcome;
qubit[1] test;
qubit[1] norm;
qubit[1] flag;
qubit[1] branch;
qubit[2] feature;
distance test[0], norm[0], flag[0], branch[0], feature[0], feature[1];
outcome[0] = measure test[0];
