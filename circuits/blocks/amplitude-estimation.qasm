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
gate swap_test_dg _gate_q_0, _gate_q_1, _gate_q_2 {
  h _gate_q_0;
  cswap _gate_q_0, _gate_q_1, _gate_q_2;
  h _gate_q_0;
}
gate multiplexed_ry_3 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-2.2885302447133675) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-1.0717313547503673) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(2.267256858689307) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.012165740233260225) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_4 _gate_q_0, _gate_q_1 {
  ry(-1.7121314872779543) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.09906905628620166) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate row_loader_dg _gate_q_0, _gate_q_1, _gate_q_2 {
  multiplexed_ry_3 _gate_q_2, _gate_q_0, _gate_q_1;
  multiplexed_ry_4 _gate_q_0, _gate_q_2;
}
gate pair_loader_dg _gate_q_0, _gate_q_1, _gate_q_2 {
  row_loader_dg _gate_q_0, _gate_q_1, _gate_q_2;
}
gate norm_evolution_dg _gate_q_0, _gate_q_1 {
  cz _gate_q_0, _gate_q_1;
  rx(0.23259826074225098) _gate_q_1;
  cz _gate_q_0, _gate_q_1;
  rx(-2.3853956172492436) _gate_q_1;
}
gate norm_estimation_dg _gate_q_0, _gate_q_1 {
  norm_evolution_dg _gate_q_0, _gate_q_1;
  h _gate_q_0;
  x _gate_q_0;
}
gate distance_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  swap_test_dg _gate_q_0, _gate_q_1, _gate_q_3;
  pair_loader_dg _gate_q_3, _gate_q_4, _gate_q_5;
  h _gate_q_3;
  norm_estimation_dg _gate_q_1, _gate_q_2;
}
gate zero_flip _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6 {
  x _gate_q_0;
  x _gate_q_1;
  x _gate_q_2;
  x _gate_q_3;
  x _gate_q_4;
  h _gate_q_6;
  t _gate_q_6;
  cx _gate_q_1, _gate_q_6;
  tdg _gate_q_6;
  cx _gate_q_0, _gate_q_6;
  t _gate_q_6;
  cx _gate_q_1, _gate_q_6;
  tdg _gate_q_6;
  h _gate_q_6;
  h _gate_q_1;
  t _gate_q_1;
  cx _gate_q_3, _gate_q_1;
  tdg _gate_q_1;
  cx _gate_q_2, _gate_q_1;
  t _gate_q_1;
  cx _gate_q_3, _gate_q_1;
  tdg _gate_q_1;
  h _gate_q_1;
  x _gate_q_1;
  h _gate_q_0;
  t _gate_q_0;
  cx _gate_q_1, _gate_q_0;
  tdg _gate_q_0;
  cx _gate_q_4, _gate_q_0;
  t _gate_q_0;
  cx _gate_q_1, _gate_q_0;
  tdg _gate_q_0;
  h _gate_q_0;
  x _gate_q_0;
  h _gate_q_5;
  cx _gate_q_0, _gate_q_5;
  tdg _gate_q_5;
  cx _gate_q_6, _gate_q_5;
  t _gate_q_5;
  cx _gate_q_0, _gate_q_5;
  tdg _gate_q_5;
  cx _gate_q_6, _gate_q_5;
  t _gate_q_0;
  t _gate_q_5;
  h _gate_q_5;
  cx _gate_q_6, _gate_q_0;
  t _gate_q_6;
  tdg _gate_q_0;
  cx _gate_q_6, _gate_q_0;
  x _gate_q_0;
  h _gate_q_0;
  t _gate_q_0;
  cx _gate_q_1, _gate_q_0;
  tdg _gate_q_0;
  cx _gate_q_4, _gate_q_0;
  t _gate_q_0;
  cx _gate_q_1, _gate_q_0;
  tdg _gate_q_0;
  h _gate_q_0;
  x _gate_q_1;
  h _gate_q_1;
  t _gate_q_1;
  cx _gate_q_3, _gate_q_1;
  tdg _gate_q_1;
  cx _gate_q_2, _gate_q_1;
  t _gate_q_1;
  cx _gate_q_3, _gate_q_1;
  tdg _gate_q_1;
  h _gate_q_1;
  h _gate_q_6;
  t _gate_q_6;
  cx _gate_q_1, _gate_q_6;
  tdg _gate_q_6;
  cx _gate_q_0, _gate_q_6;
  t _gate_q_6;
  cx _gate_q_1, _gate_q_6;
  tdg _gate_q_6;
  h _gate_q_6;
  x _gate_q_0;
  x _gate_q_1;
  x _gate_q_2;
  x _gate_q_3;
  x _gate_q_4;
}
gate grover _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6 {
  z _gate_q_0;
  distance_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
  ry(-1.5707963267948966) _gate_q_5;
  zero_flip _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6;
  ry(1.5707963267948966) _gate_q_5;
  distance _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
}
gate amplitude_estimation _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6 {
  distance _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
  grover _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5, _gate_q_6;
}
qubit[1] test;
qubit[1] norm;
qubit[1] flag;
qubit[1] branch;
qubit[2] feature;
qubit[1] work;
amplitude_estimation test[0], norm[0], flag[0], branch[0], feature[0], feature[1], work[0];
gphase(3.141592653589793);
