OPENQASM 3.0;
// metadata: {"scale": 0.8679955930237337, "observed": ["flag", "feature"], "classes": ["-1", "1"]}
include "stdgates.inc";
gate multiplexed_ry _gate_q_0 {
  ry(0.8410686705679303) _gate_q_0;
}
gate multiplexed_ry_2 _gate_q_0, _gate_q_1 {
  ry(-1.1071487177940904) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-1.1071487177940904) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate amplitudes _gate_q_0, _gate_q_1 {
  multiplexed_ry _gate_q_1;
  multiplexed_ry_2 _gate_q_1, _gate_q_0;
}
gate multiplexed_ry_3 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(0.7287192888148795) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.47190537139407224) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(-0.09987050189197916) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(0.156943415528828) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_4 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  ry(1.0783374311729956) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-0.09204938620733438) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(0.8957946703326555) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(1.5257619874424015) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(0.5302654672403155) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-0.9285509086584095) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-1.9163949651983994) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.08284091097090979) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
}
gate row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  multiplexed_ry_3 _gate_q_0, _gate_q_1, _gate_q_3;
  multiplexed_ry_4 _gate_q_3, _gate_q_0, _gate_q_1, _gate_q_2;
}
gate multiplexed_ry_5 _gate_q_0, _gate_q_1 {
  ry(-0.6342037651959783) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(-0.6342037651959783) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate multiplexed_ry_6 _gate_q_0 {
  ry(-1.3204762755417963) _gate_q_0;
}
gate amplitudes_dg _gate_q_0, _gate_q_1 {
  multiplexed_ry_5 _gate_q_1, _gate_q_0;
  multiplexed_ry_6 _gate_q_1;
}
gate data_encoding _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  row_loader _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3;
  amplitudes_dg _gate_q_0, _gate_q_1;
}
gate zero_flip _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  x _gate_q_0;
  x _gate_q_1;
  h _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  t _gate_q_1;
  t _gate_q_2;
  h _gate_q_2;
  cx _gate_q_0, _gate_q_1;
  t _gate_q_0;
  tdg _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  x _gate_q_0;
  x _gate_q_1;
}
gate multiplexed_ry_7 _gate_q_0 {
  ry(1.3204762755417963) _gate_q_0;
}
gate multiplexed_ry_8 _gate_q_0, _gate_q_1 {
  ry(0.6342037651959783) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
  ry(0.6342037651959783) _gate_q_1;
  cx _gate_q_0, _gate_q_1;
}
gate amplitudes_2 _gate_q_0, _gate_q_1 {
  multiplexed_ry_7 _gate_q_1;
  multiplexed_ry_8 _gate_q_1, _gate_q_0;
}
gate multiplexed_ry_9 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  ry(-1.0783374311729956) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.09204938620733438) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(-0.8957946703326555) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-1.5257619874424015) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  ry(-0.5302654672403155) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(0.9285509086584095) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  ry(1.9163949651983994) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  ry(-0.08284091097090979) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
}
gate multiplexed_ry_10 _gate_q_0, _gate_q_1, _gate_q_2 {
  ry(-0.7287192888148795) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.47190537139407224) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  ry(0.09987050189197916) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  ry(-0.156943415528828) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
}
gate row_loader_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  multiplexed_ry_9 _gate_q_3, _gate_q_0, _gate_q_1, _gate_q_2;
  multiplexed_ry_10 _gate_q_0, _gate_q_1, _gate_q_3;
}
gate data_encoding_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  amplitudes_2 _gate_q_0, _gate_q_1;
  row_loader_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3;
}
gate ridge_step_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  zero_flip _gate_q_1, _gate_q_2, _gate_q_0, _gate_q_5;
  data_encoding_dg _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4;
  zero_flip _gate_q_3, _gate_q_4, _gate_q_0, _gate_q_5;
}
gate ridge_step _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  zero_flip _gate_q_3, _gate_q_4, _gate_q_0, _gate_q_5;
  data_encoding _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4;
  zero_flip _gate_q_1, _gate_q_2, _gate_q_0, _gate_q_5;
}
gate ridge _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5 {
  h _gate_q_0;
  data_encoding _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4;
  zero_flip _gate_q_1, _gate_q_2, _gate_q_0, _gate_q_5;
  rz(-3.833128052843562) _gate_q_0;
  ridge_step_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
  rz(-1.6559386152410074) _gate_q_0;
  ridge_step _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
  rz(-1.6559386152410074) _gate_q_0;
  ridge_step_dg _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
  rz(-3.833128052843562) _gate_q_0;
  ridge_step _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3, _gate_q_4, _gate_q_5;
  rz(-2.538057743115157) _gate_q_0;
  zero_flip _gate_q_1, _gate_q_2, _gate_q_0, _gate_q_5;
  h _gate_q_0;
}
gate zero_flip_2 _gate_q_0, _gate_q_1, _gate_q_2, _gate_q_3 {
  x _gate_q_0;
  x _gate_q_1;
  x _gate_q_2;
  h _gate_q_3;
  x _gate_q_2;
  x _gate_q_2;
  h _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  h _gate_q_2;
  x _gate_q_2;
  x _gate_q_2;
  h _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  h _gate_q_2;
  cx _gate_q_0, _gate_q_1;
  x _gate_q_0;
  cx _gate_q_1, _gate_q_3;
  p(0.39269908169872414) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  p(-0.39269908169872414) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  p(0.39269908169872414) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  p(-0.39269908169872414) _gate_q_3;
  p(-0.39269908169872414) _gate_q_1;
  p(-0.39269908169872414) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  p(0.39269908169872414) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  x _gate_q_0;
  x _gate_q_1;
  x _gate_q_2;
  x _gate_q_2;
  h _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  h _gate_q_2;
  x _gate_q_2;
  x _gate_q_2;
  h _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  t _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  tdg _gate_q_2;
  h _gate_q_2;
  cx _gate_q_0, _gate_q_1;
  x _gate_q_0;
  x _gate_q_0;
  x _gate_q_1;
  cx _gate_q_1, _gate_q_3;
  p(-0.39269908169872414) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  p(0.39269908169872414) _gate_q_3;
  cx _gate_q_1, _gate_q_3;
  p(-0.39269908169872414) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  p(0.39269908169872414) _gate_q_3;
  p(0.39269908169872414) _gate_q_1;
  p(0.39269908169872414) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  p(-0.39269908169872414) _gate_q_2;
  cx _gate_q_1, _gate_q_2;
  cx _gate_q_0, _gate_q_3;
  p(-0.39269908169872414) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  p(0.39269908169872414) _gate_q_3;
  cx _gate_q_0, _gate_q_3;
  p(-0.39269908169872414) _gate_q_3;
  cx _gate_q_2, _gate_q_3;
  p(0.39269908169872414) _gate_q_3;
  p(0.39269908169872414) _gate_q_0;
  p(0.39269908169872414) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  p(-0.39269908169872414) _gate_q_2;
  cx _gate_q_0, _gate_q_2;
  h _gate_q_3;
  x _gate_q_0;
  x _gate_q_1;
  x _gate_q_2;
}
qubit[1] flag;
qubit[1] real;
qubit[2] index;
qubit[2] feature;
amplitudes index[0], index[1];
ridge real[0], index[0], index[1], feature[0], feature[1], flag[0];
zero_flip_2 real[0], index[0], index[1], flag[0];
