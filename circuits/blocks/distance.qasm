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
gate multiplexed_ry _gate_q_0, _gate_q_1 {
  ry(1.7121314872779543) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.09906905628620166) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(2.2885302447133675) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(1.0717313547503673) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-2.267256858689307) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.012165740233260225) _gate_q_2;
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
qubit[1] test;
qubit[1] norm;
qubit[1] flag;
qubit[1] branch;
qubit[2] feature;
distance test[0], norm[0], flag[0], branch[0], feature[0], feature[1];
